import { Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { say, type Messages } from '../../shared/wording/catalogue';
import type { Playback } from './use-playback';

interface RunButtonsProps extends Pick<Playback, 'status' | 'play' | 'pause' | 'step' | 'reset'> {
  readonly messages: Messages;
}

export function RunButtons({ messages, status, play, pause, step, reset }: RunButtonsProps): ReactNode {
  const isPlaying = status === 'playing';
  return (
    <>
      <button className="play-button play-run" onClick={isPlaying ? pause : play}>
        {isPlaying ? <Pause /> : <Play />}
        {say(messages, isPlaying ? 'player.pause' : 'player.run')}
      </button>
      <button className="play-button" onClick={step}>
        <StepForward />
        {say(messages, 'player.step')}
      </button>
      <button className="play-button" onClick={reset}>
        <RotateCcw />
        {say(messages, 'player.reset')}
      </button>
    </>
  );
}

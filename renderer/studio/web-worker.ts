type Run<Request, Message> = (
  request: Request,
  signal: AbortSignal,
  onMessage?: (message: Message) => void,
) => Promise<Message>;

/** Runs each request in a worker, up to a message that says `isDone`. A worker that finishes is kept warm for the next. */
export function workerRunner<Request, Message extends { readonly isDone?: boolean }>(
  start: () => Worker,
): Run<Request, Message> {
  const idle: Worker[] = [];
  return (request, signal, onMessage) =>
    new Promise((resolve, reject) => {
      const worker = idle.pop() ?? start();
      const stop = (reason: Error): void => {
        worker.onmessage = null;
        worker.terminate();
        reject(reason);
      };
      signal.onabort = () => stop(signal.reason);
      worker.onerror = ({ message }) => stop(new Error(message));
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        onMessage?.(data);
        if (!data.isDone) return;
        signal.onabort = null;
        idle.push(worker);
        resolve(data);
      };
      worker.postMessage(request);
    });
}

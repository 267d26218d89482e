import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/surfaces';

/** A view that fails must not take the window, and with it undo, away. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    const retry = <Button onPress={() => this.setState({ error: undefined })}>Try again</Button>;
    return (
      <EmptyState icon={CircleAlert} title="This view could not be shown" actions={retry}>
        Your work is not affected. {this.state.error.message}
      </EmptyState>
    );
  }
}

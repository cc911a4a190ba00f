import { Component, Suspense, type ReactNode } from 'react';

interface Props {
  children: ReactNode;
  /** Shown while the children's code loads. */
  fallback?: ReactNode;
  /** A failure is forgotten when this changes. */
  of?: unknown;
}

interface State {
  error?: Error;
  of?: unknown;
}

/** How Chromium, Firefox, Safari and Vite each say that a script or a style did not come. */
const NOT_FETCHED = /dynamically imported module|module script|preload CSS/;

/** If a part of the page fails to load or to draw, says so in its place. The address keeps the work. */
export class Guard extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  static getDerivedStateFromProps({ of }: Props, state: State): State | null {
    return of === state.of ? null : { of, error: undefined };
  }

  override render(): ReactNode {
    const { error } = this.state;
    const { children, fallback } = this.props;
    if (!error) return <Suspense fallback={fallback}>{children}</Suspense>;
    return (
      <div className="failure" role="alert">
        <p>
          {NOT_FETCHED.test(error.message)
            ? 'This part could not be fetched. Check the connection.'
            : `This part could not be shown (${error.message}).`}{' '}
          A reload keeps your work.
        </p>
        <button onClick={() => location.reload()}>Reload</button>
      </div>
    );
  }
}

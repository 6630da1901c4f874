import { type ComponentType, lazy, Suspense } from "react";

export default function dynamic<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { loading: Placeholder }: { loading: ComponentType },
): ComponentType<Props> {
  // After a pause, so that the rest of the page is painted first.
  const Loaded = lazy(() => new Promise((resolve) => setTimeout(resolve, 50)).then(load));
  return (props) => (
    <Suspense fallback={<Placeholder />}>
      <Loaded {...props} />
    </Suspense>
  );
}

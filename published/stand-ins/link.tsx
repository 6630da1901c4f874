import { type ComponentProps, type ReactNode, use } from "react";
import { HasPageContext, parseAddress, toHash } from "../address";

type Props = ComponentProps<"a"> & { href: string; prefetch?: boolean; scroll?: boolean };

export default function Link({ href, prefetch: _prefetch, scroll: _scroll, ...props }: Props): ReactNode {
  if (use(HasPageContext)(parseAddress(href))) return <a href={toHash(href)} {...props} />;
  return (
    <span data-no-page className={props.className}>
      {props.children}
    </span>
  );
}

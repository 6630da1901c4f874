import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { type ButtonStyle, buttonClass } from "./button-class";
import { Link } from "./link";

export { type ButtonStyle, buttonClass };

export function Button({
  variant,
  size,
  className,
  type = "button",
  ...props
}: ComponentProps<"button"> & ButtonStyle): ReactNode {
  return <button type={type} className={clsx(buttonClass({ variant, size }), className)} {...props} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  ...props
}: ComponentProps<typeof Link> & ButtonStyle): ReactNode {
  return <Link className={clsx(buttonClass({ variant, size }), className)} {...props} />;
}

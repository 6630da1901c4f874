import { createContext, use } from "react";

/** One of the app's addresses. A site keeps it after the `#`, so that it works from disk and under any path. */
export interface Address {
  path: string;
  query: URLSearchParams;
  /** The id of an element to scroll to. */
  target: string;
}

export function parseAddress(link: string): Address {
  const { pathname, searchParams, hash } = new URL(`http://site.invalid/${link.replace(/^#?\/*/, "")}`);
  return { path: pathname, query: searchParams, target: hash.slice(1) };
}

export function toHash(link: string): string {
  return link.startsWith("#") ? link : `#${link}`;
}

export const AddressContext = createContext(parseAddress(""));

/** Whether the site has a page at an address. */
export const HasPageContext = createContext<(address: Address) => boolean>(() => true);

export function useAddress(): Address {
  return use(AddressContext);
}

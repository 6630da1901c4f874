import { toHash, useAddress } from "../address";

const ROUTER = { push: (link: string): void => location.assign(toHash(link)) };

export const useRouter = (): typeof ROUTER => ROUTER;
export const usePathname = (): string => useAddress().path;
export const useSearchParams = (): URLSearchParams => useAddress().query;

import { z } from "zod";

const number = z.number().nullable();
const reason = z.string().optional().describe("Why the value or its interval is undefined.");

export const rateSchema = z.object({ k: z.int(), n: z.int(), rate: number, lo: number, hi: number, reason });

export const differenceSchema = z.object({ value: number, lo: number, hi: number, reason });

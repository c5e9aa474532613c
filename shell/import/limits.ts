export const limits = { fileBytes: 4 << 20, files: 20_000, bodies: 1000, queries: 200 } as const;

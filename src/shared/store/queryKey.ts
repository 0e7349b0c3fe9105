export const queryKey = (arg: unknown): string => JSON.stringify({ arg });

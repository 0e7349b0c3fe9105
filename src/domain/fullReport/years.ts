const MONTH = /^(\d{4})-(0[1-9]|1[0-2])$/;

/** The first day of a month such as 2027-04, in UTC. Undefined for anything else. */
export function parseMonth(month: string | undefined): Date | undefined {
  const [, year, number] = MONTH.exec(month ?? '') ?? [];
  return year ? new Date(Date.UTC(Number(year), Number(number) - 1)) : undefined;
}

/** Names each twelve months of working by the financial year in which its seventh month falls. */
export function yearNames(count: number, startMonth: string | undefined, today: Date): string[] {
  const start =
    parseMonth(startMonth) ?? new Date(Date.UTC(today.getFullYear(), today.getMonth() + 1));
  const first = start.getUTCFullYear() + (start.getUTCMonth() >= 9 ? 1 : 0);
  return Array.from(
    { length: count },
    (_, index) => `${first + index}-${String(first + index + 1).slice(-2)}`,
  );
}

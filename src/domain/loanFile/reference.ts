import { v5 as uuidFrom } from 'uuid';

// prettier-ignore
const IDENTIFYING = [
  'businessName', 'loanType', 'natureofBusiness', 'address', 'pincode', 'phoneNumber', 'primaryOwnerName',
  'landPurchaseCost', 'buildingPurchaseCost', 'machinaryPurchaseCost', 'computerPurchaseCost',
  'workingCapitalCost', 'otherInitialCost', 'totalCost', 'dpr',
] as const;

type Details = Partial<Record<(typeof IDENTIFYING)[number], string | number | null>>;

/**
 * A file's short reference, such as LF-3F9A01C2. The owner and the reviewer share no id, but both
 * hold the request's details. Tasks are stored under it, so its fields and form can never change.
 */
export function referenceOf(details: Details): string {
  const values = IDENTIFYING.map((field) => String(details[field] ?? ''));
  return `LF-${uuidFrom(JSON.stringify(values), uuidFrom.URL).slice(0, 8).toUpperCase()}`;
}

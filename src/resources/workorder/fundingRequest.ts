import { msg } from '@lingui/core/macro';
import { LoanType } from '@/domain/work';
import type { Option } from '@/shared/ui/pickers/option';

/** What a loan or investment request says, spelled as on the wire. */
export interface FundingDetails {
  businessName: string;
  /** Loans only. */
  loanType?: string;
  natureofBusiness: string;
  industry: string;
  entityType: string;
  address: string;
  pincode: string;
  phoneNumber: string;
  yearsInBusiness: string;
  numberOfStaffs: number;
  websiteAddress: string;
  primaryOwnerName: string;
  primaryOwnerGender: string;
  primaryOwnerAddress: string;
  primaryOwnerPhone: string;
  land: boolean;
  building: boolean;
  machinary: boolean;
  computers: boolean;
  capital: boolean;
  other: boolean;
  landPurchaseCost: number;
  buildingPurchaseCost: number;
  machinaryPurchaseCost: number;
  computerPurchaseCost: number;
  workingCapitalCost: number;
  otherInitialCost: number;
  totalCost: number;
  /** The report's upload address without its query, or empty. */
  dpr: string;
  /** Investments only. Stored like `dpr`. */
  pitchVideo?: string;
}

export type StoredFundingDetails = { [Key in keyof FundingDetails]?: FundingDetails[Key] | null };

/** The `details` of a work order, and of the work item made from it. */
export interface RequestEnvelope {
  orgType?: string;
  loanRequestDetails?: StoredFundingDetails | null;
  investmentRequestDetails?: StoredFundingDetails | null;
  /** A project report's inputs. The backend may store them in another shape, or not at all. */
  dprRequestDetails?: unknown;
}

export const fundingDetailsOf = (record: {
  details?: RequestEnvelope | null;
}): StoredFundingDetails =>
  record.details?.loanRequestDetails ?? record.details?.investmentRequestDetails ?? {};

/** Each cost is a flag and an amount on the wire. */
export const COSTS = [
  { flag: 'land', amount: 'landPurchaseCost', label: msg`Land` },
  { flag: 'building', amount: 'buildingPurchaseCost', label: msg`Building/interior` },
  { flag: 'machinary', amount: 'machinaryPurchaseCost', label: msg`Machinery and equipment` },
  { flag: 'computers', amount: 'computerPurchaseCost', label: msg`Mobile devices/computers` },
  { flag: 'other', amount: 'otherInitialCost', label: msg`Other initial expenses` },
  { flag: 'capital', amount: 'workingCapitalCost', label: msg`Working capital` },
] as const;

export const LOAN_TYPES: Option[] = [
  { value: LoanType.mudra, label: msg`Mudra` },
  { value: LoanType.pmegp, label: msg`PMEGP` },
  { value: LoanType.startup, label: msg`Start-up` },
  { value: LoanType.other, label: msg`Other` },
];

export const GENDERS: Option[] = [
  { value: 'Female', label: msg`Female` },
  { value: 'Male', label: msg`Male` },
  { value: 'Other', label: msg`Other` },
];

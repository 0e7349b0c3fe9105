import type { FundingDetails } from '@/resources/workorder/fundingRequest';
import type { Unit } from '../records';

interface Business {
  industry: string;
  entityType: string;
  years: string;
  staff: number;
  owner: [name: string, gender: string];
  address: string;
  pincode: string;
}

/** What each fictional business says about itself in a request. */
// prettier-ignore
const BUSINESSES = {
  'asha-foods': { industry: 'Food', entityType: 'Proprietorship', years: '4', staff: 14, owner: ['Asha Kulkarni', 'Female'], address: '12 Market Road, Dharwad, Karnataka', pincode: '580001' },
  'tunga-dairy': { industry: 'Agriculture', entityType: 'Partnership', years: '6+', staff: 22, owner: ['Manjunath Gowda', 'Male'], address: 'Dairy Lane, Shivamogga, Karnataka', pincode: '577201' },
  'hampi-solar': { industry: 'Technology services', entityType: 'Company', years: '2', staff: 9, owner: ['Revathi Naik', 'Female'], address: '4 Station Road, Hosapete, Karnataka', pincode: '583201' },
  'nandi-prints': { industry: 'Manufacturing', entityType: 'LLP', years: '5', staff: 17, owner: ['Joseph Pinto', 'Male'], address: 'Shed 31, Industrial Area, Tumakuru, Karnataka', pincode: '572106' },
  'sharavati-clinic': { industry: 'Healthcare', entityType: 'Proprietorship', years: '0', staff: 3, owner: ['Nazia Begum', 'Female'], address: '7 Hospital Road, Sagara, Karnataka', pincode: '577401' },
  'malabar-tools': { industry: 'Manufacturing', entityType: 'Proprietorship', years: '6+', staff: 11, owner: ['Omar Koya', 'Male'], address: '18 Beach Road, Kozhikode, Kerala', pincode: '673032' },
  'zuari-cashews': { industry: 'Food', entityType: 'Partnership', years: '3', staff: 26, owner: ['Celine Dias', 'Female'], address: '2 Ferry Road, Ponda, Goa', pincode: '403401' },
} satisfies Record<string, Business>;

export type DemoBusiness = keyof typeof BUSINESSES;

/** In thousands of rupees. */
export type DemoCosts = Partial<
  Record<'land' | 'building' | 'machinery' | 'computers' | 'capital' | 'other', number>
>;

export function requestDetails(
  business: DemoBusiness,
  unit: Unit,
  costs: DemoCosts,
): FundingDetails {
  const { industry, entityType, years, staff, owner, address, pincode } = BUSINESSES[business];
  const rupees = (cost: keyof DemoCosts) => (costs[cost] ?? 0) * 1_000;
  return {
    businessName: unit.name ?? '',
    natureofBusiness: unit.description ?? '',
    industry,
    entityType,
    address,
    pincode,
    phoneNumber: unit.mobile ?? '',
    yearsInBusiness: years,
    numberOfStaffs: staff,
    websiteAddress: staff > 10 ? `${unit.identifier}.example.com` : '',
    primaryOwnerName: owner[0],
    primaryOwnerGender: owner[1],
    primaryOwnerAddress: address,
    primaryOwnerPhone: unit.mobile ?? '',
    land: 'land' in costs,
    building: 'building' in costs,
    machinary: 'machinery' in costs,
    computers: 'computers' in costs,
    capital: 'capital' in costs,
    other: 'other' in costs,
    landPurchaseCost: rupees('land'),
    buildingPurchaseCost: rupees('building'),
    machinaryPurchaseCost: rupees('machinery'),
    computerPurchaseCost: rupees('computers'),
    workingCapitalCost: rupees('capital'),
    otherInitialCost: rupees('other'),
    totalCost: Object.values(costs).reduce((total, cost) => total + cost, 0) * 1_000,
    dpr: '',
  };
}

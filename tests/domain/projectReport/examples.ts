// Two whole reports, model-computed by the method of docs/project-report.md. The first adapts the
// inputs of KVIC's face-mask profile; the second adds tax, a loss, a gap and a three-year loan.

// prettier-ignore
export const MASK_UNIT = {
  inputs: {
    business: { entityType: 'Proprietorship' },
    projectCapex: { machinery: 750000, furniture: 100000, others: 400000, workingCapital: 555000 },
    projectOpex: { salaries: 110000, amenities: 8250, maintenance: 1500, others: 14667 },
    loan: { termAmount: 1125000, termInterestRate: 11, repaymentTerm: 60, moratoriumPeriod: 6, ownFundsAmount: 180500 },
    productSales: { salesExpectedPerMonth: 3000, salesPrice: 100, purchasePrice: 40.66, salesAtFullCapacity: 240, salesAtCapacityUnit: 'Day', capacityDaysPerMonth: 25 },
  },
  financing: { cost: 1805000, cashCredit: 499500, shortfall: 0 },
  averageDscr: 2.34,
  irrPct: 32.08,
  byYear: {
    sales: [3600000, 3960000, 4320000, 4680000, 5040000],
    depreciation: [202500, 184625, 169381.25, 156379.06, 145286.7],
    termInterest: [120885.42, 97395.83, 69895.83, 42395.83, 14895.83],
    principal: [125000, 250000, 250000, 250000, 250000],
    tax: [0, 0, 0, 0, 0],
    profit: [144905.58, 296398.85, 449271.28, 599902.14, 748623.18],
    drawings: [72452.79, 87761.92, 156576.26, 225390.6, 294204.94],
    cash: [149952.79, 237714.72, 394290.98, 619681.58, 913886.53],
    netWorth: [252952.79, 461589.72, 754284.73, 1128796.27, 1583214.51],
    dscr: [1.9, 1.67, 2.15, 2.73, 3.43],
    currentRatio: [0.94, 1.13, 1.41, 1.79, 3.39],
    breakEvenSales: [3126317.67, 2991100.85, 2851375.66, 2718977.93, 2592823.24],
  },
};

// prettier-ignore
export const COMPANY = {
  inputs: {
    business: { entityType: 'Company' },
    projectCapex: { land: 300000, machinery: 1200000, computers: 200000, electrification: 100000, others: 50000, workingCapital: 250000 },
    projectOpex: { salaries: 60000, buildingRent: 45000, transportation: 5000, insurance: 2000 },
    loan: { termAmount: 1400000, termInterestRate: 12, repaymentTerm: 36, moratoriumPeriod: 3, ownFundsAmount: 350000 },
    productSales: { salesExpectedPerMonth: 1500, salesPrice: 250, purchasePrice: 155, salesAtFullCapacity: 6000, salesAtCapacityUnit: 'Month' },
  },
  financing: { cost: 2100000, cashCredit: 250000, shortfall: 100000 },
  averageDscr: 0.91,
  irrPct: 24.12,
  byYear: {
    sales: [4500000, 5400000, 6300000, 7200000, 8100000],
    depreciation: [280000, 220000, 176950, 145112.5, 120890.12],
    termInterest: [152727.27, 94181.82, 33090.91, 0, 0],
    principal: [381818.18, 509090.91, 509090.91, 0, 0],
    tax: [0, 43859.64, 159421.36, 239638.75, 309272.57],
    profit: [-96727.27, 221558.55, 453737.73, 682048.75, 880237.31],
    drawings: [0, 0, 35798.41, 341024.38, 440118.65],
    cash: [-198545.45, -316077.82, -280279.41, 155857.47, 666866.24],
    netWorth: [253272.73, 474831.27, 892770.59, 1233794.97, 1673913.62],
    dscr: [0.63, 0.89, 1.22, null, null],
    currentRatio: [0.07, -0.02, 0.28, 2.22, 4.47],
    breakEvenSales: [4857366.77, 4419390.95, 4034633.9, 3794750.62, 3705259.08],
  },
};

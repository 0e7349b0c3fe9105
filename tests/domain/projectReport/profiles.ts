// Model project profiles from KVIC's PMEGP portal, most by the consultancy Samadhan, read from the text copies at
// github.com/arindampradhan/pmegpeportal-programme. Each `plan` is model-transcribed, and each `reference` is
// model-computed by the method of docs/project-report.md.
// prettier-ignore
export const PROFILES = [
{
  name: 'sesame oil mill',
  plan: {
    business: { name: 'Cold-pressed sesame oil mill', nature: 'Cold-pressed sesame oil mill', activity: 'manufacturing', entityType: 'Proprietorship' },
    assets: [
      { name: 'Oil press plant', kind: 'machinery', quantity: 1, rate: 680000 },
      { name: 'Furniture', kind: 'furniture', quantity: 1, rate: 115000 },
    ],
    products: [
      { name: 'Sesame oil', unit: 'litre', capacityPerYear: 36000, price: 280, materialCost: 131.3 },
      { name: 'Oil cake', unit: 'kg', capacityPerYear: 54000, price: 20, materialCost: 0 },
    ],
    staff: [
      { role: 'Supervisor', count: 1, monthlyPay: 20000, production: true },
      { role: 'Plant operator', count: 1, monthlyPay: 15000, production: true },
      { role: 'Unskilled worker', count: 4, monthlyPay: 8500, production: true },
      { role: 'Helper', count: 1, monthlyPay: 5000, production: true },
      { role: 'Guard', count: 1, monthlyPay: 7500, production: true },
      { role: 'Accountant', count: 1, monthlyPay: 15000, production: false },
      { role: 'Office staff', count: 4, monthlyPay: 12500, production: false },
    ],
    expenses: [
      { name: 'Power and diesel', kind: 'power', basis: 'monthlyAtCapacity', amount: 24250 },
      { name: 'Repairs', kind: 'repairs', basis: 'percentOfSales', amount: 0.45 },
      { name: 'Selling and office', kind: 'selling', basis: 'percentOfSales', amount: 9 },
    ],
    assumptions: { utilisation: [45, 50, 55, 60, 65], priceRise: 3.4, materialRise: 5, payRise: 10, expenseRise: 0, benefits: 10, materialDays: 17.03, finishedDays: 12.17, debtorDays: 24.33, creditorDays: 6.08 },
    finance: { workingCapital: 444000, ownFunds: 124000, termLoan: 716000, cashCredit: 400000, rate: 11, months: 60, moratorium: 6, repayment: 'principal' },
  },
  reference: {
    projectCost: 1239000,
    sales: [4854554.14, 5750482.33, 6542587.78, 7381908.84, 8270740.5],
    profitBeforeTax: [85222.12, 265253.01, 403563.56, 529158.98, 640016.34],
    depreciation: [113500.0, 97050.0, 83010.0, 71024.25, 60789.79],
    writeOff: [0, 0, 0, 0, 0],
    termInterest: [76936.85, 61987.04, 44484.81, 26982.59, 9480.37],
    principal: [79555.56, 159111.11, 159111.11, 159111.11, 159111.11],
    averageDscrBeforeTax: 2.7445,
  },
},
{
  name: 'beauty parlour',
  plan: {
    business: { name: 'Beauty parlour', nature: 'Beauty parlour', activity: 'service', entityType: 'Proprietorship' },
    assets: [
      { name: 'Parlour equipment', kind: 'machinery', quantity: 1, rate: 400000 },
      { name: 'Furniture and interiors', kind: 'furniture', quantity: 1, rate: 1100000 },
    ],
    products: [
      { name: 'Beauty treatment', unit: 'customer', capacityPerYear: 10800, price: 500, materialCost: 200 },
    ],
    staff: [
      { role: 'Senior beautician', count: 1, monthlyPay: 12000, production: true },
      { role: 'Beautician', count: 2, monthlyPay: 8000, production: true },
      { role: 'Helper', count: 1, monthlyPay: 6000, production: true },
      { role: 'Accountant', count: 1, monthlyPay: 10000, production: false },
      { role: 'Marketing person', count: 1, monthlyPay: 8000, production: false },
    ],
    expenses: [
      { name: 'Electricity', kind: 'power', basis: 'monthlyAtCapacity', amount: 7700 },
      { name: 'Repairs', kind: 'repairs', basis: 'percentOfSales', amount: 5 },
      { name: 'Selling and office', kind: 'selling', basis: 'percentOfSales', amount: 15 },
    ],
    assumptions: { utilisation: [60, 70, 80, 90, 90], priceRise: 0, materialRise: 0, payRise: 10, expenseRise: 0, benefits: 0, materialDays: 36.5, finishedDays: 0, debtorDays: 12.17, creditorDays: 8.52 },
    finance: { workingCapital: 207000, ownFunds: 171000, termLoan: 1350000, cashCredit: 187000, rate: 11, months: 60, moratorium: 0, repayment: 'principal' },
  },
  reference: {
    projectCost: 1707000,
    sales: [3240000.0, 3780000.0, 4320000.0, 4860000.0, 4860000.0],
    profitBeforeTax: [291102.5, 485162.5, 670532.5, 846901.0, 807092.72],
    depreciation: [170000.0, 150000.0, 132450.0, 117037.5, 103491.38],
    writeOff: [0, 0, 0, 0, 0],
    termInterest: [134887.5, 105187.5, 75487.5, 45787.5, 16087.5],
    principal: [270000.0, 270000.0, 270000.0, 270000.0, 270000.0],
    averageDscrBeforeTax: 2.4031,
  },
},
{
  name: 'dairy farm',
  plan: {
    business: { name: 'Buffalo dairy farm', nature: 'Buffalo dairy farm', activity: 'manufacturing', entityType: 'Proprietorship' },
    assets: [
      { name: 'Buffalo', kind: 'livestock', quantity: 10, rate: 50000 },
      { name: 'Transport of animals', kind: 'livestock', quantity: 10, rate: 1000 },
      { name: 'Animal shed', kind: 'building', quantity: 1, rate: 280000 },
      { name: 'Calf shed', kind: 'building', quantity: 1, rate: 140000 },
      { name: 'Milking machine', kind: 'machinery', quantity: 1, rate: 100000 },
      { name: 'Chaff cutter', kind: 'machinery', quantity: 1, rate: 50000 },
      { name: 'Equipment for each animal', kind: 'machinery', quantity: 10, rate: 1000 },
      { name: 'Interest while building', kind: 'preliminary', quantity: 1, rate: 20000 },
    ],
    products: [
      { name: 'Milk', unit: 'litre', capacityPerYear: 36000, price: 30, materialCost: 9.79 },
      { name: 'Empty feed bags', unit: 'bag', capacityPerYear: 373, price: 10, materialCost: 0 },
    ],
    staff: [
      { role: 'Farm hand', count: 1, monthlyPay: 4500, production: true },
    ],
    expenses: [
      { name: 'Vet and breeding', kind: 'consumables', basis: 'monthly', amount: 833 },
      { name: 'Insurance', kind: 'other', basis: 'monthly', amount: 1250 },
      { name: 'Selling and office', kind: 'selling', basis: 'percentOfSales', amount: 2 },
    ],
    assumptions: { utilisation: [45.83, 62.5, 62.5, 66.67, 66.67], priceRise: 6.1, materialRise: 6.5, payRise: 5.1, expenseRise: 1.9, benefits: 0, materialDays: 0, finishedDays: 0, debtorDays: 4.87, creditorDays: 0 },
    finance: { workingCapital: 0, ownFunds: 300000, termLoan: 810000, cashCredit: 0, rate: 10, months: 69, moratorium: 9, repayment: 'principal' },
  },
  reference: {
    projectCost: 1110000,
    sales: [496673.46, 718648.46, 762486.01, 862973.98, 915615.4],
    profitBeforeTax: [95558.24, 255732.69, 303106.55, 386259.93, 437172.22],
    depreciation: [66000.0, 58200.0, 51360.0, 45357.0, 40084.35],
    writeOff: [4000.0, 4000.0, 4000.0, 4000.0, 4000.0],
    termInterest: [80662.5, 69525.0, 53325.0, 37125.0, 20925.0],
    principal: [40500.0, 162000.0, 162000.0, 162000.0, 162000.0],
    averageDscrBeforeTax: 2.372,
  },
},
];

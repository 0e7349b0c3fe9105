import { expect, test } from 'vitest';
import { LISTS } from '@/features/projectReport/rows/lists';
import { readPastedRows } from '@/features/projectReport/rows/pastedRows';

const read = (list, text) =>
  readPastedRows(LISTS[list], text).map((row) =>
    Object.values(LISTS[list].schema.parse(row)).filter((value) => value !== undefined),
  );

test.each([
  ['in order', 'Work shed\t1\t150000\nExpeller\t2\t210000'],
  [
    'with Windows line ends and empty lines',
    '\r\nWork shed\t1\t150000\r\n\t\t\r\nExpeller\t2\t210000\r\n',
  ],
  ['as people write figures', 'Work shed\t1 no.\t₹1.5 lakh\nExpeller\t२\tRs. 2,10,000/-'],
  [
    'with serial numbers and totals',
    '1\tWork shed\t1\t150000\t150000\n2\tExpeller\t2\t210000\t420000\n\tTotal\t\t\t570000',
  ],
  [
    'under a title and headings',
    'Quotation 114\nS.No\tRate (Rs)\tDescription\tHSN\tQty\n1\t150000\tWork shed\t9406\t1\n2\t210000\tExpeller\t8479\t2',
  ],
  ['with amounts but no rates', 'Item\tNos\tAmount\nWork shed\t1\t150000\nExpeller\t2\t420000'],
  [
    'with codes and tax rates',
    'Item code\tDescription\tQty\tGST rate\tPrice\nM-1\tWork shed\t1\t18\t150000\nM-2\tExpeller\t2\t18\t210000',
  ],
  ['with a named total', 'Work shed\t1\t150000\nExpeller\t2\t210000\nTotal machinery\t\t570000'],
  ['with a total in Marathi', 'Work shed\t1\t150000\nExpeller\t2\t210000\nएकूण\t\t570000'],
  ['with a total in Tamil', 'Work shed\t1\t150000\nExpeller\t2\t210000\nமொத்தம்\t\t570000'],
  ['with commas', 'Item,Quantity,Rate\nWork shed,1,"1,50,000"\nExpeller,2,210000'],
  ['with semicolons', 'Work shed;1;150000\nExpeller;2;210000'],
])('machines %s', (_, text) => {
  expect(read('assets', text)).toEqual([
    ['Work shed', 1, 1_50_000, 'building'],
    ['Expeller', 2, 2_10_000, 'machinery'],
  ]);
});

test.each([
  [
    'assets',
    '5 HP motor\t18,000\n3 phase wiring\t9000',
    [
      ['5 HP motor', 1, 18_000, 'machinery'],
      ['3 phase wiring', 1, 9_000, 'electrification'],
    ],
  ],
  ['assets', 'Total station\t1\t3 lakh', [['Total station', 1, 3_00_000, 'machinery']]],
  [
    'staff',
    'Designation\tNo.\tSalary\tTotal\nAccountant\t1\t10000\t120000',
    [['Accountant', 1, 10_000, false]],
  ],
  [
    'expenses',
    'Repairs\t2%\nRent\t9,000',
    [
      ['Repairs', 2, 'percentOfSales', 'repairs'],
      ['Rent', 9_000, 'monthly', 'rent'],
    ],
  ],
  [
    'products',
    'Paper bowl\tpiece\t90,00,000\t0.135\t0.09',
    [['Paper bowl', 'piece', 90_00_000, 0.135, 0.09]],
  ],
  ['shop', 'Groceries\t3.5 lakh\t14%', [['Groceries', 3_50_000, 14]]],
])('%s from %j', (list, text, rows) => {
  expect(read(list, text)).toEqual(rows);
});

test.each([
  ['assets', 'Just a sentence', 'No rows were found'],
  ['assets', 'Loom,2,1,50,000', 'more columns than this list has'],
  ['assets', 'Item,Qty,Rate\nLoom,2,50,000', 'Line 2: It has more cells'],
  ['assets', 'Item\tQty\tRate\nLoom\t2\t', 'Line 2: Rate, ₹ is missing'],
  ['assets', 'Item\tQty\tRate\nLoom\t2\t500\nWarper', 'Line 3: Rate, ₹ is missing'],
  ['assets', 'Loom\t2\t12.500', 'Line 1: Rate, ₹ is “12.500”'],
  ['assets', 'Loom\t2\t500\t1500', 'Line 1: 2 × 500 is not the total of 1500'],
  ['assets', 'Item\tCost (₹ lakh)\nLoom\t2.5', 'is not in rupees'],
  ['assets', 'Rs. in lakh\nItem\tCost\nLoom\t2.5', 'is not in rupees'],
  ['assets', 'Lathe\t2\t10000\t240000', 'is not the total'],
  ['assets', 'Item\tList price\tNet price\nLathe\t12000\t10000', 'could mean the same'],
  ['staff', 'Designation\tNos\tTotal per annum\nHelper\t2\t240000', 'another period'],
  ['expenses', 'Annual expenses\nRent\t1,20,000', 'another period'],
  ['staff', 'Role\tAnnual salary\nHelper\t96000', 'another period'],
  ['products', 'Product\tCapacity per day\tPrice\nOil\t100\t280', 'another period'],
])('%s from %j is refused', (list, text, cause) => {
  expect(() => read(list, text)).toThrow(cause);
});

name: Paper bag making
aliases: carry bag, kraft, lifafa, envelope, लिफ़ाफ़ा, பேப்பர் பை
group: manufacturing
activity: manufacturing
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the price of the machine and
    its GST. The other figures are model-written.

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 14000 }

assets:
  - { name: Paper bag machine, kind: machinery, rate: 550000, first: 1, each: 1 }
  - { name: 'GST, freight and fitting', kind: machinery, rate: 99000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 30000, first: 1 }
  - { name: Racks and pallets, kind: furniture, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 24000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 12000, first: 1 }
products:
  - { name: Paper bags, unit: kg, price: 68, cost: 49, per: month, first: 5200 }
staff:
  - { name: Machine operator, pay: 13000, first: 1 }
  - { name: Helper, pay: 9500, first: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 8000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 4500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 6000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 2000 }
  - { name: Insurance, kind: other, basis: monthly, first: 700 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000 }

days: { stock: 15, debtors: 15, creditors: 7 }
loan: { months: 60 }

nature: kraft paper bags for shops
market: Chemists, bakeries, grocers and wholesalers buy them.
process: >-
  A reel of paper is printed, folded, glued and cut by the machine. Bags are counted and bundled.
risks: >-
  Cheap plastic bags still compete, so printed bags for regular buyers matter. Prices follow the
  cost of paper.
licences: [shop, pollution]
questions: [buyers, supply, rivals]

words:
  Paper bag making: { hi: पेपर बैग उद्योग, mr: कागदी पिशवी उद्योग, ta: காகிதப் பை தயாரிப்பு }
  Paper bag machine: { hi: पेपर बैग मशीन, mr: पेपर बॅग मशीन, ta: காகிதப் பை இயந்திரம் }
  GST, freight and fitting: { hi: 'GST, भाड़ा और फ़िटिंग', mr: 'GST, वाहतूक व जोडणी', ta: 'GST, சரக்குக் கட்டணம், பொருத்துதல்' }
  Paper bags: { hi: पेपर बैग, mr: कागदी पिशव्या, ta: காகிதப் பைகள் }

name: Agarbatti making
aliases: incense sticks, dhoop, udbatti, oothupathi, धूप, அகர்பத்தி
group: crafts
activity: manufacturing
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the prices of the machine and
    the mixer. The other figures are model-written.

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 13500 }
  - { units: 2, ownerPay: 19500 }
  - { units: 4, ownerPay: 22500 }

assets:
  - { name: Agarbatti machine, kind: machinery, rate: 145000, first: 1, each: 1 }
  - { name: Powder mixer, kind: machinery, rate: 30000, first: 1 }
  - { name: Drying racks, kind: furniture, rate: 12000, first: 1, each: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 7000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 6000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Raw sticks, unit: kg, price: 76, cost: 58, per: month, first: 900, each: 900 }
  - { name: 'Scented sticks, packed', unit: kg, price: 260, cost: 170, per: month, first: 190, each: 170 }
staff:
  - { name: Worker, pay: 9000, first: 0, each: 1.34 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2000, each: 1200 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1200, each: 1100 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2000, each: 1700 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 2 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 700 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 100 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 200 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 15, debtors: 15, creditors: 7 }
loan: { months: 60 }

nature: raw and scented incense sticks
market: Larger makers buy raw sticks by weight, and grocers and puja shops buy scented packs.
process: >-
  Powder is mixed and pressed on to bamboo sticks, which are dried. Some are dipped in perfume and
  packed.
risks: >-
  Raw sticks earn little, so scented packs matter. No machine seller’s promise to buy the output
  is relied on.
licences: [packs, fire]
questions: [buyers, supply, rivals]

words:
  Agarbatti making: { hi: अगरबत्ती उद्योग, mr: अगरबत्ती उद्योग, ta: ஊதுபத்தி தயாரிப்பு }
  Agarbatti machine: { hi: अगरबत्ती मशीन, mr: अगरबत्ती मशीन, ta: ஊதுபத்தி இயந்திரம் }
  Powder mixer: { hi: पाउडर मिक्सर, mr: पावडर मिक्सर, ta: தூள் கலப்பான் }
  Drying racks: { hi: सुखाने के रैक, mr: वाळवण्याचे रॅक, ta: உலர்த்தும் அடுக்குகள் }
  Raw sticks: { hi: कच्ची अगरबत्ती, mr: कच्ची अगरबत्ती, ta: வாசனையற்ற ஊதுபத்தி }
  Scented sticks, packed: { hi: पैक की हुई ख़ुशबूदार अगरबत्ती, mr: पॅक केलेली सुगंधी अगरबत्ती, ta: பேக் செய்த வாசனை ஊதுபத்தி }

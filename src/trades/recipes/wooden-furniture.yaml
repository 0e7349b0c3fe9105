name: Carpentry workshop
aliases: carpenter, wooden furniture, badhai, sutar, thachu, फ़र्नीचर, फर्निचर, மரவேலை
group: crafts
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 18000 }
  - { units: 2, ownerPay: 21500 }
  - { units: 4, ownerPay: 25000 }

assets:
  - { name: Planer and saw machine, kind: machinery, rate: 75000, first: 1, each: 0.34 }
  - { name: Power and hand tools, kind: machinery, rate: 25000, first: 1, each: 1 }
  - { name: Workbench, kind: furniture, rate: 8000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 15000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Bed or cupboard, unit: piece, price: 18000, cost: 11500, per: year, first: 30, each: 25 }
  - { name: Door or window, unit: piece, price: 6500, cost: 4300, per: year, first: 84, each: 66 }
staff:
  - { name: Carpenter, pay: 17000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1200 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1200, each: 600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1200, each: 1000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 600, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 15, debtors: 7, creditors: 7 }
loan: { months: 60 }

nature: doors, beds and cupboards, made to order
market: Customers are families who are building or furnishing a home.
process: >-
  A design is agreed, with an advance. Seasoned wood and board are cut, planed, joined and
  polished, and fitted on site.
risks: >-
  Advances pay for the timber, which comes from licensed depots. Blades are guarded, and shavings
  are cleared daily.
licences: [shop, timber]
questions: [builders, rivals, edge]

words:
  Carpentry workshop: { hi: बढ़ई का काम, mr: सुतारकाम, ta: தச்சுப் பட்டறை }
  Planer and saw machine: { hi: रंदा और आरा मशीन, mr: रंधा व करवत मशीन, ta: 'இழைப்பு, அறுவை இயந்திரம்' }
  Bed or cupboard: { hi: पलंग या अलमारी, mr: पलंग किंवा कपाट, ta: 'கட்டில், அலமாரி' }
  Door or window: { hi: दरवाज़ा या खिड़की, mr: दार किंवा खिडकी, ta: 'கதவு, ஜன்னல்' }
  Carpenter: { hi: बढ़ई, mr: सुतार, ta: தச்சர் }

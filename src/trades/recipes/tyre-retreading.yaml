name: Tyre retreading
aliases: tire resoling, remoulding, truck tyre
group: repair
activity: service
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the prices of the machines.
    The other figures are model-written.

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 20000 }

assets:
  - { name: Buffing and bonding line, kind: machinery, rate: 850000, first: 1 }
  - { name: Boiler, kind: machinery, rate: 450000, first: 1 }
  - { name: Air compressor, kind: machinery, rate: 70000, first: 1 }
  - { name: 'Gantry, hoist and tools', kind: machinery, rate: 175000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 80000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 54000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 40000, first: 1 }
products:
  - { name: Retreaded lorry tyre, unit: piece, price: 5200, cost: 3400, per: month, first: 135 }
staff:
  - { name: Skilled worker, pay: 15000, first: 2 }
  - { name: Helper, pay: 10500, first: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 18000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 15000 }
  - { name: Fuel, kind: power, basis: monthlyWithOutput, first: 13000 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 10000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 5000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 1500 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1500 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 2000 }

days: { stock: 20, debtors: 25, creditors: 15 }
loan: { months: 60, moratorium: 6 }

nature: new treads on worn lorry and bus tyres
market: >-
  Customers are lorry, bus and tractor owners, for whom a retread costs about a third of a new
  tyre.
process: >-
  A casing is inspected, buffed and repaired. New tread is bonded to it and cured in a chamber,
  and the tyre is inspected again.
risks: >-
  Weak casings are refused. Credit to fleets is limited, and prices follow the cost of rubber.
licences: [shop, pollution, boiler]
questions: [orders, rivals, place]

words:
  Tyre retreading: { hi: टायर रिट्रेडिंग, mr: टायर रिमोल्डिंग, ta: டயர் ரீட்ரெடிங் }
  Buffing and bonding line: { hi: बफ़िंग और बॉन्डिंग लाइन, mr: बफिंग व बाँडिंग लाइन, ta: 'பஃபிங், பாண்டிங் இயந்திரங்கள்' }
  Boiler: { hi: बॉयलर, mr: बॉयलर, ta: பாய்லர் }
  Gantry, hoist and tools: { hi: 'गैंट्री, होइस्ट और औज़ार', mr: 'गॅन्ट्री, हॉइस्ट व हत्यारे', ta: 'தூக்கி, கருவிகள்' }
  Retreaded lorry tyre: { hi: रिट्रेड किया ट्रक टायर, mr: रिमोल्ड केलेला ट्रक टायर, ta: ரீட்ரெட் செய்த லாரி டயர் }

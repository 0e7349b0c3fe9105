name: Tyre puncture repair
aliases: panchar, tire, vulcanising, पंचर
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# bay', other: '# bays' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 13500 }
  - { units: 2, ownerPay: 15000 }

assets:
  - { name: Air compressor, kind: machinery, rate: 32000, first: 1 }
  - { name: Tyre changer, kind: machinery, rate: 55000, first: 1, each: 1 }
  - { name: Jacks and hand tools, kind: machinery, rate: 14000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 4000, first: 1 }
products:
  - { name: Two-wheeler puncture, unit: job, price: 60, cost: 10, per: month, first: 210, each: 130 }
  - { name: Car or tractor puncture, unit: job, price: 150, cost: 25, per: month, first: 80, each: 70 }
  - { name: 'New tube, fitted', unit: piece, price: 380, cost: 270, per: month, first: 25, each: 15 }
staff:
  - { name: Helper, pay: 10000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 1200 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1400, each: 800 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 300 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 100 }

days: { stock: 20, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: punctures, tubes and tyre fitting
market: Customers are riders and drivers on the road that it faces.
process: The tyre is removed, patched or plugged, refitted and filled to the right pressure.
risks: >-
  Trade depends on the site, so the lease is in writing. The compressor’s tank and valve are
  checked regularly.
licences: [shop]
questions: [place, rivals, edge]

words:
  Tyre puncture repair: { hi: टायर पंक्चर की दुकान, mr: टायर पंक्चर दुकान, ta: டயர் பஞ்சர் கடை }
  Tyre changer: { hi: टायर चेंजर, mr: टायर चेंजर, ta: டயர் மாற்றும் இயந்திரம் }
  Jacks and hand tools: { hi: जैक और औज़ार, mr: जॅक व हत्यारे, ta: 'ஜாக்கி, கைக்கருவிகள்' }
  Two-wheeler puncture: { hi: दोपहिया का पंक्चर, mr: दुचाकीचे पंक्चर, ta: இருசக்கர வாகனப் பஞ்சர் }
  Car or tractor puncture: { hi: कार या ट्रैक्टर का पंक्चर, mr: कार किंवा ट्रॅक्टरचे पंक्चर, ta: 'கார், டிராக்டர் பஞ்சர்' }
  New tube, fitted: { hi: 'नई ट्यूब, फ़िटिंग सहित', mr: 'नवी ट्यूब, बसवून', ta: 'புதிய டியூப், பொருத்துதலுடன்' }

name: Steel furniture making
aliases: iron furniture fabrication, almirah, trunk, rack, bero, अलमारी, कपाट
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# workbenches', count: 2 }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 18000 }
  - { units: 2, ownerPay: 26500 }

assets:
  - { name: Sheet bending machine, kind: machinery, rate: 130000, first: 1, each: 1 }
  - { name: Shear and press, kind: machinery, rate: 85000, first: 1 }
  - { name: Welding machine, kind: machinery, rate: 18000, first: 2, each: 2 }
  - { name: Spray gun and compressor, kind: machinery, rate: 35000, first: 1 }
  - { name: Power and hand tools, kind: machinery, rate: 25000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 35000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 24000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
products:
  - { name: Steel cupboard, unit: piece, price: 9500, cost: 6300, per: month, first: 18, each: 16 }
  - { name: Rack or cot, unit: piece, price: 3200, cost: 2150, per: month, first: 24, each: 20 }
staff:
  - { name: Skilled worker, pay: 15000, first: 1, each: 2 }
  - { name: Helper, pay: 10000, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 8000, each: 4000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 4000, each: 3000 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 4000, each: 3500 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1200, each: 900 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Insurance, kind: other, basis: monthly, first: 250, each: 150 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 300 }

days: { stock: 18, debtors: 15, creditors: 10 }
loan: { months: 60 }

nature: steel cupboards, racks and cots
market: Furniture shops, schools, offices and families buy them.
process: Sheet and tube are cut, bent, welded, cleaned and spray-painted, and fitted with locks.
risks: >-
  Prices follow the cost of steel. Presses are guarded, and painting is done in a ventilated bay.
licences: [shop, pollution]
questions: [buyers, supply, rivals]

words:
  Steel furniture making: { hi: स्टील फ़र्नीचर उद्योग, mr: स्टील फर्निचर उद्योग, ta: ஸ்டீல் பீரோ தயாரிப்பு }
  Sheet bending machine: { hi: शीट मोड़ने की मशीन, mr: पत्रा वाकवण्याचे मशीन, ta: தகடு வளைக்கும் இயந்திரம் }
  Shear and press: { hi: शीयर और प्रेस, mr: शिअर व प्रेस, ta: 'வெட்டி, பிரஸ்' }
  Spray gun and compressor: { hi: स्प्रे गन और कंप्रेसर, mr: स्प्रे गन व कॉम्प्रेसर, ta: 'ஸ்ப்ரே கன், கம்ப்ரசர்' }
  Steel cupboard: { hi: स्टील की अलमारी, mr: स्टीलचे कपाट, ta: ஸ்டீல் பீரோ }
  Rack or cot: { hi: रैक या चारपाई, mr: रॅक किंवा खाट, ta: 'அடுக்கு, கட்டில்' }

name: Fly-ash brick making
aliases: bricks, eent, int, sengal, flyash
group: manufacturing
activity: manufacturing
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the price of the plant. The
    other figures are model-written.

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 20000 }

assets:
  - { name: Automatic brick plant, kind: machinery, rate: 1580000, first: 1, each: 1 }
  - { name: Pallets and trolleys, kind: machinery, rate: 250000, first: 1, each: 1 }
  - { name: Shed, kind: building, rate: 300000, first: 1 }
  - { name: Water tank and pump, kind: machinery, rate: 70000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 150000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 45000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 40000, first: 1 }
products:
  - { name: Fly-ash brick, unit: piece, price: 6, cost: 3.7, per: month, first: 125000 }
staff:
  - { name: Machine operator, pay: 15000, first: 1 }
  - { name: Worker, pay: 11000, first: 7 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 15000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 17000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 9000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 2000 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1500 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 2500 }

days: { stock: 20, debtors: 20, creditors: 7 }
loan: { months: 84, moratorium: 6 }

nature: pressed bricks for builders
market: Builders, contractors and government works within about 40 km buy them.
process: >-
  Fly ash, stone dust and cement are mixed and pressed. The bricks are cured with water for two to
  three weeks.
risks: >-
  Building slows in the rains. Strength is tested for each batch, and ash is drawn from more than
  one source.
licences: [shop, pollution, factory]
questions: [builders, supply, rivals]

words:
  Fly-ash brick making: { hi: फ़्लाई ऐश ईंट उद्योग, mr: फ्लाय ॲश वीट उद्योग, ta: ஃபிளை ஆஷ் செங்கல் தயாரிப்பு }
  Automatic brick plant: { hi: ऑटोमैटिक ईंट प्लांट, mr: स्वयंचलित वीट प्लांट, ta: தானியங்கிச் செங்கல் இயந்திரம் }
  Pallets and trolleys: { hi: पैलेट और ट्रॉलियाँ, mr: पॅलेट व ट्रॉल्या, ta: 'பலகைகள், தள்ளுவண்டிகள்' }
  Fly-ash brick: { hi: फ़्लाई ऐश ईंट, mr: फ्लाय ॲश वीट, ta: ஃபிளை ஆஷ் செங்கல் }

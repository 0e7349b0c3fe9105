name: Paper plate making
aliases: dona pattal, patravali, disposable plates, पेपर प्लेट
group: manufacturing
activity: manufacturing
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the price of the press. The
    other figures are model-written.

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 12500 }
  - { units: 2, ownerPay: 15500 }
  - { units: 4, ownerPay: 22500 }

assets:
  - { name: Plate press, kind: machinery, rate: 85000, first: 1, each: 1 }
  - { name: Dies, kind: machinery, rate: 7000, first: 3, each: 2 }
  - { name: Wiring and power connection, kind: electrification, rate: 12000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 6000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 4000, first: 1 }
products:
  - { name: 'Plates, pack of 100', unit: packet, price: 120, cost: 96, per: month, first: 750, each: 700 }
  - { name: 'Bowls, pack of 100', unit: packet, price: 38, cost: 28, per: month, first: 900, each: 800 }
staff:
  - { name: Worker, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2000, each: 1200 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2200, each: 2000 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2000, each: 1900 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 600, each: 600 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 200 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 12, debtors: 10, creditors: 5 }
loan: { months: 60 }

nature: paper plates and bowls
market: Wholesalers, caterers and snack stalls buy them.
process: Food-grade paper is cut into circles, pressed in a heated die, counted and packed.
risks: >-
  Margins are thin, so waste is watched and paper is bought direct. The paper meets the rules on
  single-use plastic.
licences: [shop]
questions: [buyers, supply, rivals]

words:
  Paper plate making: { hi: दोना-पत्तल उद्योग, mr: पत्रावळी व द्रोण उद्योग, ta: பேப்பர் தட்டு தயாரிப்பு }
  Plate press: { hi: प्लेट बनाने की मशीन, mr: प्लेट बनवण्याचे मशीन, ta: தட்டு அச்சு இயந்திரம் }
  Dies: { hi: डाई, mr: डाय, ta: அச்சுகள் }
  Plates, pack of 100: { hi: 100 प्लेटों का पैकेट, mr: 100 प्लेटचे पाकीट, ta: 100 தட்டு பாக்கெட் }
  Bowls, pack of 100: { hi: 100 दोनों का पैकेट, mr: 100 द्रोणांचे पाकीट, ta: 100 கிண்ணப் பாக்கெட் }
  packet: { hi: पैकेट, mr: पाकीट, ta: பாக்கெட் }

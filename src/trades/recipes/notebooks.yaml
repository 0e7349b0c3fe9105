name: Notebook making
aliases: copy, exercise book, register, vahi, रजिस्टर
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 14000 }
  - { units: 2, ownerPay: 25500 }

assets:
  - { name: Pinning and folding machine, kind: machinery, rate: 110000, first: 1, each: 1 }
  - { name: Paper cutter, kind: machinery, rate: 195000, first: 1 }
  - { name: Spine press, kind: machinery, rate: 60000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 25000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 16500, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Notebook, unit: piece, price: 28, cost: 21, per: month, first: 10500, each: 7500 }
staff:
  - { name: Worker, pay: 10000, first: 2, each: 2 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5500, each: 2500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2000, each: 1500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 4000, each: 3200 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1000, each: 700 }
  - { name: Insurance, kind: other, basis: monthly, first: 500, each: 300 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 200 }

days: { stock: 20, debtors: 15, creditors: 10 }
loan: { months: 60 }

nature: school notebooks and registers
market: Stationers and schools buy them, most before the school year.
process: Ruled sheets and printed covers are counted, pinned, folded, trimmed and bundled.
risks: >-
  Sales peak once a year, so schools’ orders are booked early. Prices follow the cost of paper.
licences: [shop]
questions: [schools, buyers, supply]

words:
  Notebook making: { hi: कॉपी-नोटबुक उद्योग, mr: वह्या निर्मिती, ta: நோட்டுப் புத்தகம் தயாரிப்பு }
  Pinning and folding machine: { hi: पिनिंग और फ़ोल्डिंग मशीन, mr: पिनिंग व फोल्डिंग मशीन, ta: பின் அடித்து மடிக்கும் இயந்திரம் }
  Paper cutter: { hi: पेपर कटिंग मशीन, mr: पेपर कटिंग मशीन, ta: காகிதம் வெட்டும் இயந்திரம் }
  Spine press: { hi: स्पाइन प्रेस, mr: स्पाइन प्रेस, ta: முதுகு அழுத்தி }
  Notebook: { hi: कॉपी, mr: वही, ta: நோட்டுப் புத்தகம் }

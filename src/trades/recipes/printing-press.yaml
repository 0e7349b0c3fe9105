name: Printing press
aliases: >-
  offset, wedding cards, bill book, visiting card, chhapai, achagam, छपाई, शादी कार्ड, பிரிண்டிங்
  பிரஸ்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 13000 }
  - { units: 2, ownerPay: 20500 }

assets:
  - { name: Mini offset machine, kind: machinery, rate: 220000, first: 1, each: 1 }
  - { name: Paper cutter, kind: machinery, rate: 70000, first: 1 }
  - { name: Computer and printer, kind: computers, rate: 60000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Bill books or leaflets, unit: order, price: 1200, cost: 600, per: month, first: 60, each: 48 }
  - { name: Wedding cards, unit: order, price: 3500, cost: 1900, per: month, first: 12, each: 7 }
staff:
  - { name: Machine operator, pay: 13000, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2000, each: 1500 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1500, each: 1500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 200, each: 100 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000, each: 300 }

days: { stock: 20, debtors: 20, creditors: 10 }
loan: { months: 60 }

nature: wedding cards, bill books and leaflets
market: Customers are shops, schools, offices and families.
process: A proof is approved, a master is made, and the job is printed, cut and bound.
risks: >-
  Paper prices move, so quotations hold for a short time. A signed proof guards against reprints.
licences: [shop]
questions: [orders, rivals, season]

words:
  Printing press: { hi: प्रिंटिंग प्रेस, mr: छापखाना, ta: அச்சகம் }
  Mini offset machine: { hi: मिनी ऑफ़सेट मशीन, mr: मिनी ऑफसेट मशीन, ta: மினி ஆஃப்செட் இயந்திரம் }
  Paper cutter: { hi: पेपर कटिंग मशीन, mr: पेपर कटिंग मशीन, ta: காகிதம் வெட்டும் இயந்திரம் }
  Bill books or leaflets: { hi: बिल बुक या पर्चे, mr: बिल बुक किंवा पत्रके, ta: 'பில் புத்தகம், துண்டறிக்கை' }
  Wedding cards: { hi: शादी के कार्ड, mr: लग्नपत्रिका, ta: திருமண அழைப்பிதழ் }

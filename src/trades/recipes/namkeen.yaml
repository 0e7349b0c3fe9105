name: Namkeen and chips
aliases: >-
  snacks, farsan, bhujia, sev, mixture, murukku, banana chips, wafers, chivda, भुजिया, முறுக்கு
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# stove', other: '# stoves' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 14500 }
  - { units: 2, ownerPay: 27000 }
  - { units: 3, ownerPay: 28000 }

assets:
  - { name: Fryer, kind: machinery, rate: 45000, first: 1, each: 1 }
  - { name: Sev machine and slicer, kind: machinery, rate: 38000, first: 1, each: 0.5 }
  - { name: Oil extractor and mixer, kind: machinery, rate: 42000, first: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 20000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Savouries, unit: kg, price: 190, cost: 135, per: month, first: 950, each: 800 }
staff:
  - { name: Skilled worker, pay: 13000, first: 0, each: 1 }
  - { name: Helper, pay: 9500, first: 1, each: 0.5 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1500 }
  - { name: Cooking gas, kind: power, basis: monthlyWithOutput, first: 7000, each: 5900 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 900, each: 600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 3000, each: 2500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 300 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 10, debtors: 10, creditors: 5 }
loan: { months: 60 }

nature: fried savouries and chips, in packs
market: Grocers, tea stalls and households buy them.
process: >-
  Dough is pressed, or vegetables are sliced, into hot oil. The snacks are drained, seasoned,
  cooled and packed.
risks: >-
  Oil and gram flour are most of the cost, and pack weights follow them. Oil is changed on time,
  and an extinguisher is kept.
licences: [shop, fssai, packs]
questions: [buyers, supply, rivals]

words:
  Namkeen and chips: { hi: नमकीन और चिप्स, mr: फरसाण व चिप्स, ta: 'மிக்சர், சிப்ஸ் தயாரிப்பு' }
  Fryer: { hi: फ़्रायर, mr: फ्रायर, ta: பொரிக்கும் அடுப்பு }
  Sev machine and slicer: { hi: सेव मशीन और स्लाइसर, mr: शेव मशीन व स्लायसर, ta: 'பிழியும் இயந்திரம், ஸ்லைசர்' }
  Oil extractor and mixer: { hi: तेल निचोड़ने की मशीन और मिक्सर, mr: तेल काढण्याचे मशीन व मिक्सर, ta: 'எண்ணெய் நீக்கி, கலப்பான்' }
  Savouries: { hi: नमकीन, mr: फरसाण, ta: கார வகைகள் }

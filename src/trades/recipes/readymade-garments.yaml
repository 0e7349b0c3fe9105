name: Garment making
aliases: readymade garments factory, uniform, shirt, nighty, hosiery, गारमेंट, கார்மெண்ட்ஸ்
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# machines', count: 4 }
workers: { one: '# tailor', other: '# tailors' }
sizes:
  - { units: 1, ownerPay: 16500 }
  - { units: 2, ownerPay: 22000 }
  - { units: 3, ownerPay: 27500 }

assets:
  - { name: Sewing machine with motor, kind: machinery, rate: 24000, first: 4, each: 4 }
  - { name: Overlock machine, kind: machinery, rate: 32000, first: 1, each: 1 }
  - { name: Buttonhole machine, kind: machinery, rate: 70000, first: 1 }
  - { name: Cloth cutter and table, kind: machinery, rate: 28000, first: 1 }
  - { name: Steam iron and table, kind: machinery, rate: 14000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 18000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Garment, unit: piece, price: 320, cost: 205, per: month, first: 800, each: 720 }
staff:
  - { name: Tailor, pay: 12000, first: 3, each: 4 }
  - { name: Helper, pay: 9000, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 6000, each: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2200, each: 1900 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2200, each: 2000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.5 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 800, each: 700 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 100 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 400 }

days: { stock: 12, debtors: 15, creditors: 12 }
loan: { months: 60 }

nature: uniforms, shirts and nightwear, in batches
market: Schools, clothes shops and wholesalers order them.
process: >-
  Cloth is laid and cut in batches, stitched in a line, overlocked, buttoned, pressed and packed.
risks: >-
  Batches are made against orders, with samples approved first. Each buyer’s credit is limited.
licences: [shop]
questions: [buyers, supply, rivals]

words:
  Garment making: { hi: रेडीमेड कपड़े बनाना, mr: तयार कपडे निर्मिती, ta: ஆயத்த ஆடை தயாரிப்பு }
  Buttonhole machine: { hi: काज-बटन मशीन, mr: काज-बटण मशीन, ta: காஜா இயந்திரம் }
  Cloth cutter and table: { hi: कपड़ा काटने की मशीन और मेज़, mr: कापड कापण्याचे मशीन व टेबल, ta: 'துணி வெட்டும் இயந்திரம், மேசை' }
  Steam iron and table: { hi: स्टीम प्रेस और टेबल, mr: स्टीम इस्त्री व टेबल, ta: 'நீராவி இஸ்திரி, மேசை' }
  Garment: { hi: तैयार कपड़ा, mr: तयार कपडा, ta: ஆடை }

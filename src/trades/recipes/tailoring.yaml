name: Tailoring shop
aliases: >-
  tailor, darzi, silai, stitching, sewing, blouse, shivankam, shimpi, thaiyal, दर्ज़ी, टेलर,
  शिलाई, शिंपी, டெய்லர்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# tailor', other: '# tailors' }
sizes:
  - { units: 1, ownerPay: 13500 }
  - { units: 2, ownerPay: 15500 }
  - { units: 4, ownerPay: 19000 }
  - { units: 6, ownerPay: 22000 }
whyHighReturn: >-
  The work needs little equipment, so a surplus of a few thousand rupees a month is a large share
  of the cost. Rent, upkeep and everyone’s pay are counted.

assets:
  - { name: Sewing machine with motor, kind: machinery, rate: 20000, first: 1, each: 1 }
  - { name: Overlock machine, kind: machinery, rate: 16000, first: 1, each: 0.2 }
  - { name: 'Cutting table, iron and scissors', kind: machinery, rate: 10000, first: 1, each: 0.2 }
  - { name: Counter and furniture, kind: furniture, rate: 14000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Stitching, unit: garment, price: 280, cost: 30, per: month, first: 72, each: 60 }
  - { name: Alterations, unit: garment, price: 50, cost: 4, per: month, first: 50, each: 25 }
staff:
  - { name: Tailor, pay: 12000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500, each: 700 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 500, each: 300 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 200, each: 150 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 150 }

days: { stock: 15, debtors: 5, creditors: 0 }
loan: { months: 60 }

nature: stitching and alteration of blouses, suits, shirts and uniforms
market: >-
  Customers are nearby households, who bring their own cloth. Weddings, festivals and the start of
  the school year are the busy times.
process: >-
  The customer is measured and given a date. The cloth is cut, stitched, overlocked and pressed,
  and is altered after a trial if needed.
risks: >-
  Work is slack between festivals, so the shop will take uniforms and alterations. Cloth is tagged
  and measurements are written down, to avoid spoiling a customer’s material.
licences: [shop]
questions: [homes, rivals, edge]

words:
  Tailoring shop: { hi: सिलाई की दुकान, mr: शिवणकाम दुकान, ta: தையல் கடை }
  Cutting table, iron and scissors: { hi: 'कटिंग टेबल, प्रेस और कैंची', mr: 'कटिंग टेबल, इस्त्री व कात्री', ta: 'வெட்டும் மேசை, இஸ்திரி, கத்தரி' }
  Stitching: { hi: सिलाई, mr: शिलाई, ta: தையல் }
  Alterations: { hi: कपड़ों की फ़िटिंग, mr: अल्टरेशन, ta: ஆல்டரேஷன் }

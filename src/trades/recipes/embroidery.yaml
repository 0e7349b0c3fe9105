name: Machine embroidery
aliases: kadhai, zari, aari, maggam, computer embroidery, ज़री, ஆரி வேலை
group: crafts
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 20000 }

assets:
  - { name: Computer embroidery machine, kind: machinery, rate: 320000, first: 1, each: 1 }
  - { name: Inverter and battery, kind: electrification, rate: 25000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 12000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Blouse or dress design, unit: piece, price: 650, cost: 80, per: month, first: 55, each: 48 }
  - { name: Logo or badge, unit: piece, price: 35, cost: 6, per: month, first: 180, each: 160 }
staff:
  - { name: Machine operator, pay: 10500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500, each: 800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1200, each: 1000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1200, each: 1200 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 150 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 200 }

days: { stock: 15, debtors: 10, creditors: 0 }
loan: { months: 60 }

nature: computer embroidery on blouses, dresses and uniforms
market: Tailors, boutiques and schools send the work.
process: A design is chosen and loaded. The cloth is framed, embroidered, trimmed and checked.
risks: >-
  One machine carries all the work, so it has a service contract and a stabiliser. New designs are
  bought each season.
licences: [shop]
questions: [orders, rivals, season]

words:
  Machine embroidery: { hi: मशीन कढ़ाई, mr: मशीन भरतकाम, ta: எம்பிராய்டரி }
  Computer embroidery machine: { hi: कंप्यूटर कढ़ाई मशीन, mr: कॉम्प्युटर भरतकाम मशीन, ta: கணினி எம்பிராய்டரி இயந்திரம் }
  Blouse or dress design: { hi: ब्लाउज़ या ड्रेस की डिज़ाइन, mr: ब्लाउज किंवा ड्रेसचे डिझाइन, ta: 'பிளவுஸ், உடை டிசைன்' }
  Logo or badge: { hi: लोगो या बैज, mr: लोगो किंवा बॅज, ta: 'லோகோ, பேட்ஜ்' }

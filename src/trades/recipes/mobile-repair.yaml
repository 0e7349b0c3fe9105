name: Mobile repair
aliases: phone, smartphone, cell phone, फ़ोन, மொபைல் சர்வீஸ்
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 17500 }
  - { units: 3, ownerPay: 19000 }

assets:
  - { name: 'Soldering station, microscope and meters', kind: machinery, rate: 26000, first: 1, each: 1 }
  - { name: Screen separator and laminator, kind: machinery, rate: 28000, first: 0, each: 1 }
  - { name: Computer, kind: computers, rate: 30000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 18000, first: 1, each: 0.5 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Screen or battery change, unit: job, price: 1300, cost: 850, per: month, first: 30, each: 22 }
  - { name: Small repair, unit: job, price: 250, cost: 60, per: month, first: 65, each: 48 }
staff:
  - { name: Technician, pay: 12000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 700 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 600, each: 300 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 300, each: 200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 200 }

days: { stock: 30, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: screens, batteries, charging ports and software
market: >-
  Customers are phone users of the market and nearby villages, far from makers’ service centres.
process: >-
  A phone is tested and booked in with a quotation. The part is replaced or the board is repaired,
  and the phone is tested with its owner.
risks: >-
  Parts date quickly, so costly ones are bought for each job. Phones are locked away, and
  customers’ data is left alone.
licences: [shop]
questions: [place, rivals, edge]

words:
  Mobile repair: { hi: मोबाइल रिपेयर, mr: मोबाइल दुरुस्ती, ta: செல்போன் பழுதுபார்ப்பு }
  Screen separator and laminator: { hi: स्क्रीन सेपरेटर और लैमिनेटर, mr: स्क्रीन सेपरेटर व लॅमिनेटर, ta: 'திரை பிரிப்பான், லேமினேட்டர்' }
  Screen or battery change: { hi: स्क्रीन या बैटरी बदलना, mr: स्क्रीन किंवा बॅटरी बदलणे, ta: 'திரை, பேட்டரி மாற்றுதல்' }

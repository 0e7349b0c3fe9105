name: Flour mill
aliases: atta chakki, aata, pisai, girni, pith, maavu, wheat grinding, पिसाई, அரவை
group: foodMaking
activity: service
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 14500 }
  - { units: 2, ownerPay: 18000 }

assets:
  - { name: Stone mill with 10 HP motor, kind: machinery, rate: 70000, first: 1, each: 1 }
  - { name: Spice pulveriser, kind: machinery, rate: 28000, first: 1, each: 1 }
  - { name: Weighing scale, kind: machinery, rate: 7000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 30000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 4000, first: 1 }
products:
  - { name: Grinding of grain, unit: kg, price: 4, cost: 0, per: month, first: 6200, each: 4600 }
  - { name: Grinding of spices, unit: kg, price: 30, cost: 0, per: month, first: 200, each: 170 }
staff:
  - { name: Helper, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500, each: 1000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 6500, each: 4800 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1100, each: 900 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 400, each: 100 }

days: { stock: 0, debtors: 2, creditors: 0 }
loan: { months: 60 }

nature: grinding of customers’ own grain and spices
market: Customers are nearby households, who bring grain every week or two.
process: >-
  Grain is weighed, cleaned and ground while the customer waits. The stones are dressed every few
  weeks.
risks: >-
  Power cuts stop the mill, so its hours follow the supply. Belts are guarded, and dust is cleared
  daily.
licences: [shop, fssai, weights]
questions: [homes, rivals, place]

words:
  Flour mill: { hi: आटा चक्की, mr: पिठाची गिरणी, ta: மாவு மில் }
  Stone mill with 10 HP motor: { hi: 10 HP मोटर वाली चक्की, mr: 10 HP मोटरची गिरणी, ta: 10 HP மோட்டார் அரவை இயந்திரம் }
  Spice pulveriser: { hi: मसाला पिसाई मशीन, mr: मसाला दळण्याचे मशीन, ta: மசாலா அரைக்கும் இயந்திரம் }
  Grinding of grain: { hi: अनाज की पिसाई, mr: धान्य दळण, ta: தானியம் அரைத்தல் }
  Grinding of spices: { hi: मसालों की पिसाई, mr: मसाला दळण, ta: மசாலா அரைத்தல் }

name: Barber’s salon
aliases: >-
  barber, hair cutting saloon, gents salon, nai, hajamat, mudi thiruthagam, नाई, सलून, சலூன்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# chair', other: '# chairs' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 14000 }
  - { units: 2, ownerPay: 16500 }
  - { units: 3, ownerPay: 18500 }

assets:
  - { name: Barber’s chair with mirror, kind: furniture, rate: 20000, first: 1, each: 1 }
  - { name: 'Trimmers, dryer and tools', kind: machinery, rate: 8000, first: 1, each: 1 }
  - { name: Interior work, kind: furniture, rate: 22000, first: 1, each: 0.5 }
  - { name: Inverter and battery, kind: electrification, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Haircut, unit: customer, price: 80, cost: 5, per: month, first: 170, each: 130 }
  - { name: Shave, unit: customer, price: 50, cost: 7, per: month, first: 130, each: 100 }
  - { name: Hair colour or massage, unit: customer, price: 200, cost: 60, per: month, first: 25, each: 20 }
staff:
  - { name: Barber, pay: 11500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 700 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 800, each: 350 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 200, each: 100 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 30, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: haircuts, shaves and grooming for men and boys
market: Customers are men and boys of the neighbourhood, who return about once a month.
process: >-
  Customers are served in turn. A new blade is used for each shave, and tools are disinfected
  between customers.
risks: >-
  Customers follow a good barber, so the owner serves regulars in person. Clean tools and towels
  guard against infection.
licences: [shop]
questions: [place, rivals, homes]

words:
  Barber’s salon: { hi: हेयर कटिंग सैलून, mr: केश कर्तनालय, ta: முடி திருத்தகம் }
  Barber’s chair with mirror: { hi: शीशे के साथ सैलून कुर्सी, mr: आरशासह सलून खुर्ची, ta: கண்ணாடியுடன் சலூன் நாற்காலி }
  Trimmers, dryer and tools: { hi: 'ट्रिमर, ड्रायर और औज़ार', mr: 'ट्रिमर, ड्रायर व साधने', ta: 'டிரிம்மர், டிரையர், கருவிகள்' }
  Haircut: { hi: बाल कटाई, mr: केस कापणे, ta: முடி வெட்டுதல் }
  Shave: { hi: दाढ़ी, mr: दाढी, ta: ஷேவிங் }
  Hair colour or massage: { hi: हेयर कलर या मालिश, mr: हेअर कलर किंवा मसाज, ta: 'ஹேர் கலர், மசாஜ்' }
  Barber: { hi: नाई, mr: केशकर्तनकार, ta: முடி திருத்துநர் }
  customer: { hi: ग्राहक, mr: ग्राहक, ta: வாடிக்கையாளர் }

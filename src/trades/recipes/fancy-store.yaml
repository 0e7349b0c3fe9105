name: Bangle and cosmetics shop
aliases: >-
  fancy store, ladies corner, gift, toys, chudi, shringar, manihari, कॉस्मेटिक, गिफ़्ट, வளையல்
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 100 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 11000 }
  - { units: 2, ownerPay: 12000 }
whyHighReturn: >-
  Most of the loan is a cash credit against stock, whose principal is not repaid, so the DSCR
  rests on a small term loan.

assets:
  - { name: Display counters, kind: furniture, rate: 32000, first: 1, each: 1 }
  - { name: Racks and shelves, kind: furniture, rate: 15000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 4000, first: 1 }
goods:
  - { name: Bangles and ornaments, marginPct: 40, first: 35000, each: 30000 }
  - { name: Cosmetics and gifts, marginPct: 26, first: 38000, each: 34000 }
staff:
  - { name: Shop assistant, pay: 9000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 2500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 600, each: 400 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1000, each: 500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 200 }

days: { stock: 80, debtors: 2, creditors: 10 }
loan: { months: 60 }

nature: bangles, cosmetics and gifts
market: Customers are women and girls of the neighbourhood.
process: Stock is bought monthly at a wholesale market, displayed and sold over the counter.
risks: Fashions pass and cosmetics expire, so lots are small. Breakage is allowed for.
licences: [shop]
questions: [homes, shops, supply]

words:
  Bangle and cosmetics shop: { hi: चूड़ी और शृंगार की दुकान, mr: बांगड्या व सौंदर्यप्रसाधने दुकान, ta: ஃபேன்சி ஸ்டோர் }
  Bangles and ornaments: { hi: चूड़ियाँ और गहने, mr: बांगड्या व दागिने, ta: 'வளையல்கள், அணிகலன்கள்' }
  Cosmetics and gifts: { hi: कॉस्मेटिक और गिफ़्ट, mr: सौंदर्यप्रसाधने व भेटवस्तू, ta: 'அழகுப் பொருட்கள், பரிசுகள்' }

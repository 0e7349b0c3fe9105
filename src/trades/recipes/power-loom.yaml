name: Power loom
aliases: powerloom, weaving, textile, visaithari, बुनाई
group: manufacturing
activity: service
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# looms', count: 4 }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 13500 }
  - { units: 2, ownerPay: 18000 }
  - { units: 3, ownerPay: 22500 }

assets:
  - { name: Reconditioned loom, kind: machinery, rate: 70000, first: 4, each: 4 }
  - { name: Pirn winder, kind: machinery, rate: 30000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 35000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Weaving, unit: metre, price: 7, cost: 0.3, per: month, first: 6200, each: 6200 }
staff:
  - { name: Weaver, pay: 14000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 2500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 6000, each: 6000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 2200, each: 2200 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 150 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 0, debtors: 20, creditors: 0 }
loan: { months: 60 }

nature: weaving of grey cloth from traders’ yarn
market: Master weavers and cloth traders supply the yarn, and pay by the metre.
process: >-
  A warp beam is mounted and woven. The cloth is checked, folded and returned to the trader.
risks: >-
  The rate falls when cloth is in glut, so the unit works for more than one trader. Workers wear
  ear protection.
licences: [shop, pollution]
questions: [orders, rivals, place]

words:
  Power loom: { hi: पावरलूम, mr: यंत्रमाग, ta: விசைத்தறி }
  '# looms': { hi: '# करघे', mr: '# माग', ta: '# தறிகள்' }
  Reconditioned loom: { hi: मरम्मत किया हुआ लूम, mr: दुरुस्त केलेला माग, ta: புதுப்பித்த தறி }
  Pirn winder: { hi: बॉबिन भरने की मशीन, mr: कांडी भरण्याचे मशीन, ta: தார் சுற்றும் இயந்திரம் }
  Weaving: { hi: बुनाई, mr: विणकाम, ta: நெசவு }
  Weaver: { hi: बुनकर, mr: विणकर, ta: நெசவாளர் }
  metre: { hi: मीटर, mr: मीटर, ta: மீட்டர் }

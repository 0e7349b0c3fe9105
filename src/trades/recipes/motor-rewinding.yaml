name: Motor rewinding
aliases: winding, submersible pump, fan, पंखा, பம்ப்
group: repair
activity: service
pmegp: covered
source:
  date: 2026-12
  figures: partly model-transcribed
  credit: >-
    The project profile on KVIC’s PMEGP portal, some years old, gave the prices of the winder and
    the oven. The other figures are model-written.

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 16500 }
  - { units: 2, ownerPay: 19500 }
  - { units: 3, ownerPay: 20500 }

assets:
  - { name: Powered winder, kind: machinery, rate: 45000, first: 1, each: 0.5 }
  - { name: Baking oven, kind: machinery, rate: 28000, first: 1 }
  - { name: Meters and hand tools, kind: machinery, rate: 18000, first: 1, each: 1 }
  - { name: Workbench, kind: furniture, rate: 8000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Pump or motor rewinding, unit: job, price: 3500, cost: 2200, per: month, first: 15, each: 11 }
  - { name: Fan or mixer rewinding, unit: job, price: 450, cost: 220, per: month, first: 36, each: 24 }
staff:
  - { name: Skilled worker, pay: 13000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 700 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1100, each: 600 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 300, each: 200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 300 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 20, debtors: 10, creditors: 7 }
loan: { months: 60 }

nature: repair of fans, pumps and motors
market: Customers are farmers with pump sets, households and small mills.
process: >-
  The burnt winding is stripped and measured. New coils are wound, fitted, varnished and baked,
  and the motor is tested under load.
risks: >-
  Copper’s price moves, so each job is quoted afresh. Every motor’s insulation is tested before it
  leaves.
licences: [shop]
questions: [villages, rivals, season]

words:
  Motor rewinding: { hi: मोटर वाइंडिंग, mr: मोटर रिवाइंडिंग, ta: மோட்டார் ரீவைண்டிங் }
  Powered winder: { hi: वाइंडिंग मशीन, mr: वाइंडिंग मशीन, ta: வைண்டிங் இயந்திரம் }
  Baking oven: { hi: वार्निश सुखाने का ओवन, mr: वार्निश सुकवण्याचा ओव्हन, ta: வார்னிஷ் உலர்த்தும் அடுப்பு }
  Meters and hand tools: { hi: मीटर और औज़ार, mr: मीटर व हत्यारे, ta: 'மீட்டர்கள், கைக்கருவிகள்' }
  Pump or motor rewinding: { hi: पंप या मोटर की वाइंडिंग, mr: पंप किंवा मोटरचे वाइंडिंग, ta: 'பம்ப், மோட்டார் ரீவைண்டிங்' }
  Fan or mixer rewinding: { hi: पंखे या मिक्सी की वाइंडिंग, mr: पंखा किंवा मिक्सरचे वाइंडिंग, ta: 'மின்விசிறி, மிக்ஸி ரீவைண்டிங்' }

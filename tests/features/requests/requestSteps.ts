import { screen } from '@testing-library/dom';
import { fill, press, user } from '../../support/app';

export const BUSINESS = {
  'Business name': ' Kaveri Looms ',
  'Nature of business': 'Handwoven sarees',
  Industry: 'Manufacturing',
  'Entity type': 'Limited company',
  'Years in business': 'Above 5 years',
  'Business phone': '+91 98765 43210',
  'Business address': '5 Weavers Colony, Ilkal',
  'PIN code': '587 125',
};

export const OWNER = {
  'Owner’s name': 'आशा कुलकर्णी',
  Gender: 'Female',
  'Owner’s address': '6 Temple Street',
  'Owner’s phone': '080-23456789',
  'Number of staff': '८',
};

export async function fillStep(values) {
  await fill(values);
  await press('Next');
}

export async function addCost(label, amount) {
  await user.click(await screen.findByLabelText(label));
  await fill({ [`${label}: amount`]: amount });
}

import * as z from 'zod/mini';
import { websiteLink } from '@/domain/webAddress';
import { INDUSTRIES } from '@/resources/workorder/businessOptions';
import { count } from '@/shared/form/figureRules';
import { gstin, pan } from '@/shared/form/identifierRules';
import { contactPhone } from '@/shared/form/phoneRules';
import { choice, requiredText } from '@/shared/form/rules';
import { defineWizardDraft, type WizardDraft } from '@/shared/form/wizard/draft';
import type { Entry } from '@/shared/storage/entries';
import { address, unitName } from './registrationRules';

export const partnerSchema = z.object({
  name: unitName('Company name'),
  businessType: choice('Business type', INDUSTRIES),
  companyID: requiredText('Company ID'),
  GSTNumber: gstin,
  address,
  phoneNumber: contactPhone('Phone number'),
  numberOfStaffs: count('Number of staff'),
  websiteAddress: requiredText('Website').check(
    z.refine((typed) => websiteLink(typed) !== null, 'Enter an address such as www.example.com'),
  ),
  pancard: pan,
  registarionCertificates: requiredText('Registration certificates'),
});

export type TypedPartner = z.input<typeof partnerSchema>;

export const BLANK_PARTNER: TypedPartner = {
  name: '',
  businessType: '',
  companyID: '',
  GSTNumber: '',
  address: '',
  phoneNumber: '',
  numberOfStaffs: '',
  websiteAddress: '',
  pancard: '',
  registarionCertificates: '',
};

const stored = defineWizardDraft('partnerRegistration');

/** Leaves out the PAN, and the GST number that contains it. It reopens where those are asked for. */
export const partnerDraft: Entry<WizardDraft> = {
  ...stored,
  write: (owner, draft) =>
    stored.write(owner, {
      ...draft,
      step: 0,
      values: { ...draft.values, pancard: '', GSTNumber: '' },
    }),
};

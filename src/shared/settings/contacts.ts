import { settings } from './settings';

export function supportLinks() {
  const { BIZSETU_SUPPORT_PHONE: phone, BIZSETU_SUPPORT_EMAIL: email } = settings();
  return {
    phone: { label: phone, to: `tel:${phone.replace(/[^+\d]/g, '')}` },
    email: { label: email, to: `mailto:${email}` },
  };
}

/** The setting reads `Label=https://…;Label=https://…`. An address may hold more `=` signs. */
export const usefulLinks = () =>
  [...settings().BIZSETU_USEFUL_LINKS.matchAll(/([^=;]+)=([^;]+)/g)].map(
    ([, label = '', to = '']) => ({ label: label.trim(), to: to.trim() }),
  );

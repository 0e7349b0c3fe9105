import { paths } from '@/shared/paths/paths';
import { Band } from '@/shared/ui/Band';
import { HelpCentre } from './HelpCentre';

/** The help centre on the public site. The FAQ is read within a unit, so a visitor logs in first. */
export default function HelpPage() {
  return (
    <Band sx={{ py: { xs: 4, md: 7 } }}>
      <HelpCentre faq={paths.faq} />
    </Band>
  );
}

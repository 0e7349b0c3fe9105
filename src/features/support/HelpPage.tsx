import { paths } from '@/shared/paths/paths';
import { SiteContainer } from '@/shared/ui/layout/SiteContainer';
import { HelpCentre } from './HelpCentre';

/** The help centre on the public site. The FAQ is read within a unit, so a visitor logs in first. */
export default function HelpPage() {
  return (
    <SiteContainer sx={{ py: { xs: 4, md: 7 } }}>
      <HelpCentre faq={paths.faq} />
    </SiteContainer>
  );
}

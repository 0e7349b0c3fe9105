import { paths } from '@/shared/paths/paths';
import { SiteContainer } from '@/shared/ui/layout/SiteContainer';
import { HelpCentre } from './HelpCentre';

/** The public help centre. The FAQ is only available within a unit, so visitors log in first. */
export default function HelpPage() {
  return (
    <SiteContainer sx={{ py: { xs: 4, md: 7 } }}>
      <HelpCentre faq={paths.faq} />
    </SiteContainer>
  );
}

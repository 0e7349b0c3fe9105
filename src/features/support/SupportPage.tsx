import { useUnit } from '@/session/useUnit';
import { HelpCentre } from './HelpCentre';

export default function SupportPage() {
  return <HelpCentre faq={useUnit().paths.faq} />;
}

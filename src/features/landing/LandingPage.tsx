import { GlobalStyles } from '@mui/material';
import { Navigate } from 'react-router-dom';
import { selectSession } from '@/session/sessionSlice';
import { paths } from '@/shared/paths/paths';
import { useAppSelector } from '@/shared/store/hooks';
import { Splash } from '@/shared/ui/feedback/Splash';
import { Hero } from './Hero';
import { HowItWorks } from './HowItWorks';
import { Offerings } from './Offerings';
import { Price } from './Price';
import { Tools } from './Tools';
import { WorkWithUs } from './WorkWithUs';

/** See fonts.css. */
const steadyFont = { ':root': { '--latin-font': 'inter-optional' } };

export default function LandingPage() {
  const { status } = useAppSelector(selectSession);
  if (status === 'restoring') return <Splash />;
  if (status === 'signedIn') return <Navigate to={paths.home} replace />;
  return (
    <>
      <GlobalStyles styles={steadyFont} />
      <Hero />
      <HowItWorks />
      <Offerings />
      <Tools />
      <Price />
      <WorkWithUs />
    </>
  );
}

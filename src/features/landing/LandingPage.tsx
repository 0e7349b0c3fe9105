import { Navigate } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';

export default function LandingPage() {
  return <Navigate to={paths.home} replace />;
}

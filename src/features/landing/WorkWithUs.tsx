import HandshakeOutlined from '@mui/icons-material/HandshakeOutlined';
import RocketLaunchOutlined from '@mui/icons-material/RocketLaunchOutlined';
import TrendingUp from '@mui/icons-material/TrendingUp';
import { Box } from '@mui/material';
import { paths } from '@/shared/paths/paths';
import { Tile } from '@/shared/ui/display/Tile';
import { LandingSection } from './LandingSection';

export function WorkWithUs() {
  return (
    <LandingSection
      title="On the other side of the bridge?"
      lead="Those who fund and guide small businesses get a workspace of their own."
      raised
    >
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { md: 'repeat(3, 1fr)' } }}>
        <Tile icon={TrendingUp} title="Investors" to={paths.registerInvestor}>
          Read each plan, watch the pitch and book a meeting.
        </Tile>
        <Tile icon={HandshakeOutlined} title="Channel partners" to={paths.registerPartner}>
          Review your clients’ loan and investment requests in one queue.
        </Tile>
        <Tile icon={RocketLaunchOutlined} title="Incubators" to={paths.registerIncubator}>
          Follow the businesses that seek investment. Joining is free.
        </Tile>
      </Box>
    </LandingSection>
  );
}

import { BarChart } from '@mui/x-charts/BarChart';

export interface Stage {
  label: string;
  /** A colour of the palette, as the stage's chip has it. */
  color: string;
  count: number;
}

interface Props {
  stages: Stage[];
  /** The same figures in words. */
  summary: string;
  height: number;
}

/** A count is drawn beyond its bar, and the chart cuts off whatever lies past the axis. */
const LABEL_ROOM = 1.25;

/** Only a decision has a colour of its own. */
const FILLS: Partial<Record<string, string>> = {
  success: 'success-main',
  error: 'error-main',
  default: 'text-disabled',
};

const fillOf = ({ color }: Stage) => `var(--mui-palette-${FILLS[color] ?? 'primary-light'})`;

/** In a file of its own, so that the chart library downloads only when it is shown. */
export default function PipelineChart({ stages, summary, height }: Props) {
  const labels = stages.map(({ label }) => label);
  const counts = stages.map(({ count }) => count);
  return (
    <div role="img" aria-label={summary}>
      <BarChart
        layout="horizontal"
        height={height}
        series={[{ data: counts, barLabel: 'value', barLabelPlacement: 'outside' }]}
        yAxis={[
          {
            data: labels,
            width: 84,
            disableLine: true,
            disableTicks: true,
            categoryGapRatio: 0.45,
            colorMap: { type: 'ordinal', values: labels, colors: stages.map(fillOf) },
          },
        ]}
        xAxis={[{ position: 'none', max: Math.max(...counts) * LABEL_ROOM }]}
        margin={{ top: 0, bottom: 0, left: 0, right: 0 }}
        borderRadius={4}
        axisHighlight={{ y: 'none' }}
        slotProps={{ tooltip: { trigger: 'none' } }}
        disableKeyboardNavigation
        skipAnimation
      />
    </div>
  );
}

import { plural, t } from '@lingui/core/macro';
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined';
import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import { Stack, Typography } from '@mui/material';
import { formatRatio } from '@/domain/numbers';
import { cashCreditOf } from '@/domain/projectReport/cashCredit';
import type { Verdict as VerdictOn } from '@/domain/projectReport/checks';
import { countExamples, headCount } from '@/domain/projectReport/planFacts';
import type { Project } from '@/domain/projectReport/project';
import { concernsWith, headlineOf } from './adviceOn';

export function ResultIcon({ result }: { result: VerdictOn['headline'] }) {
  return {
    questioned: <ErrorOutlineOutlined fontSize="small" color="error" />,
    asked: <InfoOutlined fontSize="small" color="info" />,
    passed: <CheckCircleOutlined fontSize="small" color="success" />,
    noSales: <HelpOutlineOutlined fontSize="small" color="action" />,
  }[result];
}

function findingsOf(project: Project) {
  const findings = concernsWith(project);
  if (!project.hasSales) {
    const text = t`Add your sales to see whether the project can repay.`;
    return [...findings, { result: 'noSales' as const, text }];
  }
  if (findings.length > 0) return findings;
  const cover = project.accounts.averageDscr.value;
  return [
    project.plan.hasProject
      ? t`The whole cost has a source.`
      : t`Your sales, stock and dues support this limit.`,
    cover === null
      ? t`The business makes a profit, and has no term loan to repay.`
      : t`It can repay: earnings cover repayments ${{ times: formatRatio(cover) }} times on average.`,
  ].map((text) => ({ result: 'passed' as const, text }));
}

/** Things to do that are no news about the figures. */
function tipsOf(project: Project): string[] {
  const { plan, stated, scheme } = project;
  const count = countExamples(stated);
  const { wages, salaries } = project.accounts.first;
  const hasStaff = (headCount(stated) ?? 0) > 0;
  const hasUnpaidStaff = hasStaff && !plan.past && wages.value + salaries.value === 0;
  return [
    plan.purpose === 'grow' &&
      !plan.past &&
      t`This covers the new project alone. Give your past accounts, and it will cover the whole business.`,
    project.hasSales &&
      hasUnpaidStaff &&
      t`You have employees, but no wages or salaries are given. Add them, or the profit will be too high.`,
    cashCreditOf(project).isIdle &&
      !plan.narrative.useOfFunds &&
      t`Say what the new money is for, since on these figures it would sit in the bank.`,
    scheme?.scheme === 'pmegp' &&
      (scheme.lacksOnlyAnswers || (scheme.outcome === 'likely' && !scheme.subsidy)) &&
      t`The subsidy is shown once you have given your age, gender, category, schooling and place.`,
    count > 0 &&
      plural(count, {
        one: '# row still has an example figure. Check it against today’s prices.',
        other: '# rows still have example figures. Check them against today’s prices.',
      }),
  ].filter((tip) => tip !== false);
}

/** The headline, and each check that a lender would raise, with what would mend it. */
export function Verdict({ project, level = 3 }: { project: Project; level?: 2 | 3 }) {
  return (
    <Stack spacing={1}>
      <Typography variant={`h${level}`}>{headlineOf(project.verdict)}</Typography>
      {findingsOf(project).map(({ result, text }) => (
        <Stack key={text} direction="row" spacing={1}>
          <ResultIcon result={result} />
          <Typography>{text}</Typography>
        </Stack>
      ))}
      {tipsOf(project).map((tip) => (
        <Typography key={tip} variant="body2" color="textSecondary">
          {tip}
        </Typography>
      ))}
    </Stack>
  );
}

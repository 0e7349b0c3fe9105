import { IconButton, Stack, Tooltip } from '@mui/material';
import { ReactEditor, useSlate } from 'slate-react';
import { TOOLS, type Tool } from './tools';

export function EditorToolbar({ onUse }: { onUse: (tool: Tool) => void }) {
  const editor = useSlate();
  return (
    <Stack
      role="group"
      aria-label="Formatting"
      direction="row"
      sx={{ p: 0.5, gap: 0.25, flexWrap: 'wrap', borderBottom: 1, borderColor: 'divider' }}
    >
      {TOOLS.map((tool) => {
        const isActive = tool.isActive?.(editor);
        const isEnabled = tool.isEnabled?.(editor) ?? true;
        const title = tool.shortcut ? `${tool.label} (Ctrl+${tool.shortcut})` : tool.label;
        return (
          <Tooltip key={tool.label} title={title} placement="top" disableInteractive>
            <IconButton
              size="small"
              aria-label={tool.label}
              aria-pressed={isActive}
              // Not `disabled`, so that it keeps its tooltip and a click on it leaves the caret alone.
              aria-disabled={!isEnabled}
              color={isActive ? 'primary' : 'default'}
              // The text keeps its selection.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                ReactEditor.focus(editor);
                if (isEnabled) onUse(tool);
              }}
              sx={{
                bgcolor: isActive ? 'action.selected' : undefined,
                color: isEnabled ? undefined : 'action.disabled',
              }}
            >
              <tool.icon fontSize="small" />
            </IconButton>
          </Tooltip>
        );
      })}
    </Stack>
  );
}

import type { VNode } from "preact";
import { type OnlineState, setOnline } from "../api/online.ts";
import { type Fields, Form } from "../shell/action.tsx";

interface Props {
  state: OnlineState;
  submit: string;
  /** Done once the planner is online, before the page is loaded again. */
  next?: () => Promise<void>;
}

/** Nothing leaves the machine until this form is sent. */
export function Consent({ state: { services, has_contact }, submit, next }: Props): VNode {
  const agree = async (field: Fields): Promise<void> => {
    await setOnline({ online: true, remember: field("remember") !== "", contact: field("contact") || undefined });
    await next?.();
    location.reload();
  };
  return (
    <Form submit={submit} run={agree}>
      <p>
        Going online also brings street maps and the forecast. These services will be asked about the places and dates
        of your trips:
      </p>
      <ul class="services soft">
        {services.map(({ name, host }) => (
          <li key={name + host}>
            <b>{name}</b> {host}
          </li>
        ))}
      </ul>
      {!has_contact && (
        <label>
          Your e-mail or web address (optional)
          <input name="contact" autocomplete="email" />
          <span class="soft">It is sent to those services. Wikimedia answers more slowly without one.</span>
        </label>
      )}
      <label class="tick">
        <input name="remember" type="checkbox" /> Remember this choice
      </label>
    </Form>
  );
}

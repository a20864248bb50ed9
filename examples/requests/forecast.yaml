# A request body, as an evaluation suite might keep it.
model: claude-sonnet-4-6
max_tokens: 1024
messages:
  - role: user
    content: Will it rain in Porto this week?
tools:
  - name: get_forecast
    description: Returns the daily forecast for a city. Use it when the user asks about future weather.
    input_schema:
      type: object
      properties:
        city: { type: string, description: The city's name. }
        days: { type: integer, description: How many days ahead. }
      required: [city, days]
    input_examples:
      - { city: Porto, days: "7" }
tool_choice: { type: tool, name: get_forcast }

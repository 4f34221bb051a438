apiVersion: v1
kind: Service
metadata:
  name: degoya
spec:
  type: LoadBalancer
  # Keeps the client's address, by which sign-ups and wrong guesses are limited.
  externalTrafficPolicy: Local
  selector:
    app: degoya
  ports:
    - name: https
      port: 443
      targetPort: 8443
